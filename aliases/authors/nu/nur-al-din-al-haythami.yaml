id: nur-al-din-al-haythami
name:
  ar: نور الدين الهيثمي
  en: Nur al-Din al-Haythami
  translit: Nūr al-Dīn al-Haythamī
born: 735
died: 807
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - zayn-al-din-al-iraqi
aliases:
  known-as:
    - الهيثمي
  full:
    - علي بن أبي بكر بن سليمان
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - الهيثمي
    - المصري
    - الشافعي
ids:
  shamela: 260
  openiti: 0807NurDinHaythami
  wikidata: Q4725309
  tdv: heysemi
note: Traditionist of Cairo, not the jurist Ibn Hajar al-Haytami.
sources:
  - work: kahhala
    at: 7/45
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/727
    for:
      - born
      - died
      - school
  - work: zirikli
    at: الهيثمي
    for:
      - name
      - born
      - died
  - work: tdv
    at: heysemi
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
