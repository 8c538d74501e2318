id: ibn-al-mubarak
name:
  ar: عبد الله بن المبارك
  en: Abd Allah ibn al-Mubarak
  translit: ʻAbd Allāh ibn al-Mubārak
born: 118
died: 181
prominence: 4
tradition: sunni
fields:
  - traditionist
  - jurist
  - ascetic
regions:
  - khurasan
teachers:
  - sufyan-al-thawri
  - mamar-ibn-rashid
  - al-awzai
  - abu-hanifa
  - malik-ibn-anas
aliases:
  known-as:
    - ابن المبارك
  full:
    - عبد الله بن المبارك بن واضح
  kunya:
    - أبو عبد الرحمن
  nisba:
    - المروزي
    - الحنظلي
ids:
  shamela: 237
  openiti: 0181IbnMubarak
  wikidata: Q4666111
  tdv: abdullah-b-mubarek
note: Traditionist, ascetic and frontier fighter of Merv.
sources:
  - work: kahhala
    at: 6/106
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/438
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "3570"
    for:
      - name
      - died
  - work: tdv
    at: abdullah-b-mubarek
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
