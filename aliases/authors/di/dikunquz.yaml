id: dikunquz
name:
  ar: ديكنقوز
  en: Dikunquz
died: 855
prominence: 1
regions:
  - anatolia
aliases:
  known-as:
    - دنقوز
  ism:
    - أحمد
  laqab:
    - شمس الدين
ids:
  shamela: 2069
  openiti: 0855ShamsDinDikunquz
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
