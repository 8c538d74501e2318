id: sufyan-ibn-uyayna
name:
  ar: سفيان بن عيينة
  en: Sufyan ibn Uyayna
  translit: Sufyān ibn ʻUyaynah
born: 107
died: 198
prominence: 4
tradition: sunni
fields:
  - traditionist
regions:
  - hijaz
teachers:
  - ibn-shihab-al-zuhri
aliases:
  known-as:
    - ابن عيينة
  full:
    - سفيان بن عيينة بن ميمون
  kunya:
    - أبو محمد
  nisba:
    - الهلالي
    - الكوفي
    - المكي
ids:
  shamela: 251
  openiti: 0198SufyanIbnCuyayna
  wikidata: Q7634669
  tdv: sufyan-b-uyeyne
note: Kufan-born traditionist, the leading hadith teacher of Mecca in his day.
sources:
  - work: kahhala
    at: 4/235
    for:
      - name
      - born
    says:
      died: 196
  - work: hadiyya
    at: 1/387
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "2451"
    for:
      - name
  - work: tdv
    at: sufyan-b-uyeyne
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
