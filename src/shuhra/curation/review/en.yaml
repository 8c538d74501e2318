# The English of the review sheet. ar.yaml has the same keys.
titles:
  sheet: Review
  guide: Read first
  choices: The values to choose from
  works: Works that you can cite by id, as in "kahhala 13/202", if you have the same edition
columns:
  record: Record
  fact: Fact
  value: Present value
  verdict: Verdict
  correction: Correction
  source: Source
  reviewer: Reviewer
  comment: Comment
  cited: Cited so far
  key: Key (do not edit)
verdicts:
  right: right
  wrong: wrong
  remove: remove
  unsure: unsure
guide:
  - Reviewing Shuhra's records
  - The sheet "Review" has facts about authors and books, one to a row. Check as many as you like, and leave the rest.
  - If a fact is right, choose "right" under Verdict.
  - If it is wrong, write the right value under Correction, and leave Present value alone. Choose only "wrong" if you don't know the right one, and "remove" if it should go.
  - A row with no value is for adding one, and is optional. Put a semicolon between several values.
  - Years are AH, such as "676", "about 676" or "after 676". Write CE after a Christian year.
  - Give a teacher, a book or a genre by its usual name. The schools and regions are listed below.
  - Prominence is 5 for what the public knows, 4 every student, 3 the students of its field, 2 specialists, and 1 few.
  - Name your Source, with volume and page. Once for each record is enough. Write your name under Reviewer once in the file.
  - A record is marked as reviewed, and published with your name, once you have confirmed, corrected or removed each of its facts. Otherwise your corrections are made and it stays unreviewed.
  - You may sort and filter the rows, but then write each source out, and not "ibid." Then save the file in the same format, and send it back.
dates:
  about: about {}
  after: after {}
  before: before {}
  either: "{} or {}"
  hijri: "{} AH"
  before-hijra: "{} BH"
  century: century {} AH
  living: living
  died: "{} (d. {})"
values:
  "true": "yes"
  prominence: "{} of 5"
  addition: "{} (to add)"
  anonymous: anonymous
  collective: collective
  disputed: disputed
  spurious: spurious
  compiler: compiler
  abridger: abridger
  translator: translator
  editor: editor
languages:
  ar: Arabic
  bn: Bengali
  de: German
  en: English
  es: Spanish
  fa: Persian
  fr: French
  id: Indonesian
  it: Italian
  la: Latin
  ms: Malay
  ru: Russian
  tr: Turkish
  ur: Urdu
facts:
  name.ar: Name in Arabic
  name.en: Name in Latin letters
  name.translit: Name in ALA-LC romanization
  author: Author
  co_authors: Co-author
  born: Born
  died: Died
  prominence: Prominence
  school: School of law
  tradition: Tradition
  regions: Worked in
  teachers: Teacher
  attribution: Attribution
  theology: School of theology
  fields: Known as a
  role: What the author did
  attributed_to: Also attributed to
  attribution_note: Why it is doubted
  language: Original language
  genres: Genre
  primary_hadith: A hadith collection with its own chains
  within: Branch of
  members.authors: Author in the group
  members.books: Book in the group
  members.genres: Genre in the group
  aliases.known-as: Also known as
  aliases.full: Name and lineage
  aliases.ism: Given name
  aliases.kunya: Kunya
  aliases.laqab: Laqab
  aliases.nisba: Nisba
  aliases.epithet: Epithet
  aliases.exonym: European name
  aliases.regional: Regional name
  aliases.short-title: Short title
  aliases.full-title: Full title
  aliases.popular-name: Popular title
  aliases.english-title: Title of a published English translation
  aliases.english-gloss: The title's meaning in English
  aliases.sub-topic: Subject within it
  translations.title: Title of a translation into {}
  editions.shamela: "Edition {}: page in Shamela"
  editions.recension.ar: "Edition {}: recension in Arabic"
  editions.recension.en: "Edition {}: recension in Latin letters"
  editions.editor: "Edition {}: editor"
  editions.publisher: "Edition {}: publisher"
  editions.place: "Edition {}: place"
  editions.year: "Edition {}: year"
  editions.volumes: "Edition {}: volumes"
  editions.canonical: "Edition {}: the one to use"
  editions.reason: "Edition {}: why it is the one to use"
  editions.supplement: "Edition {}: has text that the one to use lacks"
  relations.commentary-on: Commentary on
  relations.gloss-on: Gloss on
  relations.abridgement-of: Abridgement of
  relations.continuation-of: Continuation of
  relations.versification-of: Versification of
  relations.selection-from: Selection from
  relations.study-of: Study of
  relations.part-of: Part of
  ids.shamela: Page in Shamela
  ids.nearest_shamela: Nearest category in Shamela
  ids.openiti: OpenITI id
  ids.wikidata: Page in Wikidata
  ids.viaf: Page in VIAF
  ids.lc: Page at the Library of Congress
  ids.tdv: Entry in the TDV İslâm Ansiklopedisi
  note: Short description
