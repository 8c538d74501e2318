id: al-juwayni
name:
  ar: أبو المعالي الجويني
  en: Abu al-Ma'ali al-Juwayni
  translit: Abū al-Maʻālī al-Juwaynī
born: 419
died: 478
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
  - jurist
  - legal-theorist
regions:
  - khurasan
aliases:
  known-as:
    - الجويني
    - إمام الحرمين الجويني
  full:
    - عبد الملك بن عبد الله بن يوسف
  kunya:
    - أبو المعالي
  laqab:
    - ضياء الدين
    - ركن الدين
  nisba:
    - الجويني
    - النيسابوري
    - الشافعي
  epithet:
    - إمام الحرمين
ids:
  shamela: 1010
  openiti: 0478ImamHaramaynJuwayni
  wikidata: Q2584074
  viaf: "19728485"
  lc: n82164819
  tdv: cuveyni-imamul-haremeyn
note: Imam al-Haramayn, Ash'ari theologian and Shafi'i jurist of Nishapur, teacher of al-Ghazali.
sources:
  - work: kahhala
    at: 6/184
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/626
    for:
      - born
      - died
      - school
  - work: tdv
    at: cuveyni-imamul-haremeyn
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
