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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
