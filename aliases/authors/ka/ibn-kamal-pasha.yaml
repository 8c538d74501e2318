id: ibn-kamal-pasha
name:
  ar: ابن كمال باشا
  en: Ibn Kamal Pasha
  translit: Ibn Kamāl Bāshā
born: 873
died: 940
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - theologian
  - historian
regions:
  - anatolia
aliases:
  known-as:
    - كمال باشا زاده
  full:
    - أحمد بن سليمان بن كمال باشا
  laqab:
    - شمس الدين
  nisba:
    - الرومي
    - الحنفي
  regional:
    - Kemalpaşazade
    - İbn Kemal
ids:
  shamela: 1592
  openiti: 0940IbnKamalBasha
  viaf: "53153025"
sources:
  - work: kahhala
    at: 1/238
    for:
      - name
      - died
  - work: hadiyya
    at: 1/141
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن كمال باشا
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
