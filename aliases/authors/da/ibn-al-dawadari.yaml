id: ibn-al-dawadari
name:
  ar: ابن الدواداري
  en: Ibn al-Dawadari
died: after 736
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - ابن أيبك الدواداري
  full:
    - أبو بكر بن عبد الله بن أيبك
  laqab:
    - سيف الدين
ids:
  shamela: 2834
  openiti: 0736IbnDawadari
  tdv: ibnud-devadari
sources:
  - work: kahhala
    at: 3/65
    says:
      died: 732
  - work: tdv
    at: ibnud-devadari
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
