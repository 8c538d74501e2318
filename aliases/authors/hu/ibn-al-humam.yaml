id: ibn-al-humam
name:
  ar: الكمال بن الهمام
  en: al-Kamal ibn al-Humam
  translit: al-Kamāl ibn al-Humām
born: about 790
died: 861
prominence: 4
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - jurist
  - theologian
  - legal-theorist
regions:
  - egypt
teachers:
  - wali-al-din-al-iraqi
  - badr-al-din-al-ayni
aliases:
  known-as:
    - ابن الهمام
  full:
    - محمد بن عبد الواحد بن عبد الحميد
  laqab:
    - كمال الدين
  nisba:
    - السيواسي
    - الإسكندري
    - الحنفي
ids:
  shamela: 562
  openiti: 0861IbnHumam
  wikidata: Q20384774
  tdv: ibnul-humam
note: Hanafi jurist and theologian of Cairo, commentator on the Hidaya.
sources:
  - work: kahhala
    at: 10/264
    for:
      - died
      - school
    says:
      born: 790
  - work: hadiyya
    at: 2/201
    for:
      - died
      - school
    says:
      born: 790
  - work: tdv
    at: ibnul-humam
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
