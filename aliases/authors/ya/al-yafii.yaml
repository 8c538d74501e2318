id: al-yafii
name:
  ar: اليافعي
  en: al-Yafi'i
  translit: al-Yāfiʻī
born: about 698
died: 768
prominence: 3
school: shafii
tradition: sunni
fields:
  - sufi
  - historian
regions:
  - yemen
  - hijaz
aliases:
  full:
    - عبد الله بن أسعد بن علي
  kunya:
    - أبو محمد
  laqab:
    - عفيف الدين
  nisba:
    - اليافعي
    - اليمني
    - المكي
    - الشافعي
ids:
  shamela: 357
  openiti: 0768Yafici
  wikidata: Q12223451
  viaf: "102404336"
  tdv: yafii
sources:
  - work: kahhala
    at: 6/34
    for:
      - name
      - died
      - school
    says:
      born: 700
  - work: hadiyya
    at: 1/465
    for:
      - name
      - died
      - school
    says:
      born: 698
  - work: tdv
    at: yafii
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
