// Written by: go test ./cmd/internal/client -run Types -update

export interface Advice {
	unit: number;
	order: string;
}

export interface Aim {
	options?: Option[];
	plain?: boolean;
	refusal?: string;
}

export interface Board {
	map: string;
	width: number;
	height: number;
	legend: Key[] | null;
	hexes: Hex[] | null;
	tiles: Tile[] | null;
	realm: Fact[] | null;
	deals: Fact[] | null;
	events: Entry[] | null;
	fights: Entry[] | null;
	errors: Entry[] | null;
	post: Entry[] | null;
}

export interface Change {
	unit?: number;
	city?: number;
	add?: string;
	drop?: number;
	repeat?: number;
}

export interface Choice {
	value: string;
	amount?: number;
	label: string;
	detail?: string;
	anchor?: string;
}

export interface City {
	id: number;
	name: string;
	icon: string;
	own?: boolean;
	summary: string;
	health?: Meter;
	facts?: Fact[];
	plan?: Plan;
	worked?: Coord[];
}

export interface Completions {
	typed: string;
	choices?: Choice[];
	forms?: Usage[];
}

export interface Coord {
	x: number;
	y: number;
}

export interface Decision {
	id: string;
	topic: Topic;
	unit?: number;
	city?: number;
	text: string;
	line?: number;
	advice?: Advice[];
}

export interface Edited {
	draft: string;
}

export interface Entry {
	text: string;
	alert?: boolean;
	unit?: number;
	city?: number;
	place?: Coord;
}

export interface Fact {
	label: string;
	value: string;
	meter?: Meter;
}

export interface FactionName {
	id: number;
	name: string;
}

export interface Field {
	kind: FieldKind;
	name: string;
	value?: string;
	optional?: boolean;
	choices?: Choice[];
}

export type FieldKind = "one" | "any" | "number" | "words" | "place";

export interface Filed {
	text: string;
	at?: string;
	fingerprint: string;
}

export interface Form {
	title: string;
	help: string;
	hint?: string;
	anchor: string;
	main?: boolean;
	foreign?: boolean;
	group?: string;
	pattern: string;
	fields?: Field[];
	result?: string;
}

export interface Hex {
	at: Coord;
	centre: Point;
	title: string;
	facts?: Fact[];
	city?: City;
	units?: Unit[];
}

export interface Key {
	icon: string;
	label: string;
}

export interface Lot {
	corner: Point;
	size: Point;
	name?: string;
	symbol?: string;
}

export interface Mark {
	unit?: number;
	city?: number;
	new?: number;
	name?: string;
	label?: string;
	code?: string;
	line?: number;
	column?: number;
	end_column?: number;
	order?: string;
	text: string;
	grave?: boolean;
}

export interface Menu {
	forms?: Form[];
}

export interface Meter {
	value: number;
	max: number;
}

export type Mode = "solo" | "offline" | "hosted";

export interface NewUnit {
	unit?: number;
	city?: number;
	name?: string;
	orders?: Order[];
	later?: string[];
}

export interface Node {
	key: string;
	name: string;
	anchor: string;
	cost: string;
	does?: string;
	requires?: string[];
	depth: number;
	state: NodeState;
	order?: string;
}

export type NodeState = "had" | "queued" | "open" | "later";

export interface Option {
	order: string;
	label: string;
	gist?: Remark[];
	reckoning?: Remark[];
	sketch: Sketch;
}

export interface Order {
	line: number;
	text: string;
	repeat?: boolean;
	dropped_for?: number;
	formed?: NewUnit;
}

export interface Outlook {
	marks?: Mark[];
	sheets?: Sheet[];
	remarks?: Remark[];
	losses?: Remark[];
	sketch: Sketch;
	decisions?: Decision[];
	bare: string;
	fingerprint: string;
}

export interface Plan {
	width: number;
	height: number;
	lots: Lot[] | null;
}

export interface Point {
	x: number;
	y: number;
}

export interface Question {
	draft: string;
	unit?: number;
	city?: number;
	add?: string;
	drop?: number;
	repeat?: number;
	at?: Coord;
	edition?: string;
}

export interface Receipt {
	status: string;
	text: string;
}

export interface Remark {
	unit?: number;
	city?: number;
	new?: number;
	name?: string;
	label?: string;
	place?: Coord;
	text: string;
	warns?: boolean;
}

export interface Route {
	unit?: number;
	city?: number;
	new?: number;
	name?: string;
	label?: string;
	from: Coord;
	steps: RouteStep[] | null;
	summary: string;
}

export interface RouteStep {
	place: Coord;
	points?: number;
	turn: number;
}

export interface Sheet {
	unit?: number;
	city?: number;
	name?: string;
	orders?: Order[];
	later?: string[];
}

export interface Sketch {
	routes?: Route[];
	strikes?: Strike[];
	cities?: Coord[];
}

export interface Standing {
	mode: Mode;
	key: string;
	turns: number[] | null;
	edition: string;
	deadline?: string;
	filed?: Filed;
	caveat?: string;
}

export interface Strike {
	from: Coord;
	to: Coord;
}

export interface Subject {
	unit?: number;
	city?: number;
}

export interface Term {
	words: string[] | null;
	anchor: string;
}

export interface Tile {
	label: string;
	value: string;
	change?: string;
	bad?: boolean;
}

export type Topic = "text" | "subject" | "techs" | "policies" | "deals" | "realm";

export interface Tree {
	topic: Topic;
	title: string;
	advice: string;
	nodes: Node[] | null;
}

export interface Unit {
	id: number;
	name: string;
	icon: string;
	own?: boolean;
	leader?: number;
	summary: string;
	health?: Meter;
	facts?: Fact[];
}

export interface Usage {
	syntax: string;
	help: string;
}

export interface View {
	game: string;
	turn: number;
	faction: FactionName;
	playing: boolean;
	address?: string;
	board: Board;
	news?: Entry[];
	trees?: Tree[];
	glossary: Term[] | null;
	template: string;
	opening: string;
	closing: string;
	placeholder: string;
}
