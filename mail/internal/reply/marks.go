package reply

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// lookahead is how many lines may part two marks that belong together.
	lookahead = 10
	// longestMark spares long lines, which are no marks, the cost of matching.
	longestMark = 300

	originalMessage = "-----Original Message-----"
)

// The phrases of mail clients in the common languages, in lower case.
var (
	originalPhrases = []string{
		"original message", "original mail", "original email", "reply message", "ursprüngliche nachricht",
		"original-nachricht", "originalnachricht", "message d'origine", "message d’origine", "message original",
		"mensaje original", "mensagem original", "messaggio originale", "oorspronkelijk bericht",
		"origineel bericht", "ursprungligt meddelande", "oprindelig meddelelse", "opprinnelig melding",
		"alkuperäinen viesti", "wiadomość oryginalna", "oryginalna wiadomość", "původní zpráva",
		"исходное сообщение", "原始邮件", "元のメッセージ",
	}
	forwardPhrases = []string{
		"forwarded message", "begin forwarded message", "weitergeleitete nachricht",
		"anfang der weitergeleiteten nachricht", "message transféré", "début du message réexpédié",
		"début du message transféré", "mensaje reenviado", "inicio del mensaje reenviado", "mensagem encaminhada",
		"messaggio inoltrato", "inizio messaggio inoltrato", "doorgestuurd bericht", "begin doorgestuurd bericht",
		"vidarebefordrat meddelande", "пересылаемое сообщение", "пересланное сообщение", "転送メッセージ",
	}
	footerPrefixes = []string{
		"sent from ", "sent via ", "sent with ", "sent using ", "get outlook for ", "get bluemail ",
		"von meinem ", "gesendet von ", "gesendet mit ", "diese nachricht wurde von meinem ", "outlook für ",
		"envoyé de ", "envoyé depuis ", "envoyé à partir ", "envoyé avec ", "obtenir outlook ", "télécharger outlook ",
		"enviado desde ", "enviado do meu ", "enviado de meu ", "obtener outlook ", "obter o outlook ",
		"inviato da", "verzonden vanaf ", "verstuurd vanaf ", "verzonden met ", "skickat från ", "sendt fra ",
		"lähetetty ", "wysłane z ", "odesláno z ", "отправлено с ", "отправлено из ", "iphoneから送信", "发自我的",
		"this email has been checked for viruses",
	}
	wroteVerbs = []string{
		"wrote", "writes", "schrieb", "écrit", "escribió", "escreveu", "scritto", "schreef", "skrev", "kirjoitti",
		"napisał", "pisze", "napsal", "írta", "yazdı", "писал", "пишет", "έγραψε", "写道", "작성", "書きました",
	}
	fromLabels    = []string{"from", "von", "de", "da", "van", "från", "fra", "od", "lähettäjä", "от", "от кого", "发件人", "差出人"}
	subjectLabels = []string{"subject", "betreff", "objet", "asunto", "assunto", "oggetto", "onderwerp", "ämne", "emne", "aihe", "temat", "předmět", "тема", "主题", "件名"}
	otherLabels   = []string{
		"sent", "date", "gesendet", "datum", "envoyé", "enviado", "enviado el", "enviada em", "fecha", "data", "inviato",
		"verzonden", "skickat", "sendt", "lähetetty", "wysłano", "odesláno", "отправлено", "дата", "发送时间", "送信日時",
		"to", "an", "à", "para", "a", "aan", "till", "til", "do", "komu", "кому", "收件人", "宛先", "cc", "reply-to",
	}
)

var (
	attributionOpener = regexp.MustCompile(`(?i)^((on|am|le|el|il|op|em|den|på|dne|w dniu) .*\d|[^"]*\b\d\d?:\d\d\b)`)
	dateOrTime        = regexp.MustCompile(`\b(20\d\d\b|\d\d?:\d\d|\d\d?[./-]\d\d?[./-]\d\d)`)
)

func isQuoted(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " \t"), ">") }

func isRule(text string) bool { return len(text) >= 8 && strings.Trim(text, "_") == "" }

// isSignatureMark also knows the mark without its space, and as PGP escapes it.
func isSignatureMark(text string) bool {
	return text == "--" || text == "- --" || strings.HasPrefix(text, "-----BEGIN PGP SIGNATURE") ||
		strings.HasPrefix(text, "-----BEGIN PGP PUBLIC KEY")
}

func isFooter(text string) bool {
	if len(text) > longestMark || strings.Contains(text, `"`) { // the end of a wrapped string
		return false
	}
	text = strings.ToLower(text)
	return slices.ContainsFunc(footerPrefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func isForwardMark(text string) bool {
	return isBanner(text, forwardPhrases) || strings.HasPrefix(text, "----- Forwarded message from ")
}

// isBanner matches a phrase that stands between dashes or before a colon.
func isBanner(text string, phrases []string) bool {
	phrase := strings.Trim(text, "-_=: ")
	return phrase != text && len(phrase) <= longestMark && slices.Contains(phrases, strings.ToLower(phrase))
}

// startsHistory recognises "Original Message" and a From:/Sent: block.
func startsHistory(lines []string, i int) bool {
	if isBanner(strings.TrimSpace(lines[i]), originalPhrases) {
		return true
	}
	if label, _ := cutLabel(lines[i]); !slices.Contains(fromLabels, label) {
		return false
	}
	return slices.ContainsFunc(lines[i+1:min(len(lines), i+4)], func(line string) bool {
		label, _ := cutLabel(line)
		return slices.Contains(otherLabels, label) || slices.Contains(subjectLabels, label)
	})
}

// cutLabel splits a line like "*From:* Ann" into its lower-case label and its value.
func cutLabel(line string) (label, value string) {
	colon := strings.IndexAny(line[:min(len(line), 40)], ":：")
	if colon < 0 {
		return "", ""
	}
	return strings.ToLower(strings.Trim(line[:colon], "* \t")), strings.TrimLeft(line[colon:], ":：* \t")
}

// attributionStart returns the first line of the attribution that ends at line
// end, which is earlier if it was wrapped. Without one it returns end+1.
func attributionStart(lines []string, end int) int {
	text := strings.TrimSpace(lines[end])
	if !strings.HasSuffix(text, ":") && !strings.HasSuffix(text, "：") || !isProse(text) {
		return end + 1
	}
	start := end
	for i := end; i >= max(0, end-2) && isProse(strings.TrimSpace(lines[i])); i-- {
		if attributionOpener.MatchString(strings.TrimSpace(lines[i])) {
			start = i
			break
		}
	}
	text = strings.ToLower(strings.Join(lines[start:end+1], " "))
	hasVerb := slices.ContainsFunc(wroteVerbs, func(verb string) bool { return strings.Contains(text, verb) })
	hasAddress := strings.Contains(text, "@")
	if hasVerb && (hasAddress || quoteFollows(lines, end)) || (hasVerb || hasAddress) && dateOrTime.MatchString(text) {
		return start
	}
	return end + 1
}

// isProse rules out comments and directives, which may say anything.
func isProse(text string) bool {
	return text != "" && len(text) <= longestMark && !strings.Contains(text, ";") && !strings.ContainsAny(text[:1], "#@")
}

func quoteFollows(lines []string, i int) bool {
	for _, line := range lines[i+1 : min(len(lines), i+1+lookahead)] {
		if strings.TrimSpace(line) != "" {
			return isQuoted(line)
		}
	}
	return false
}
