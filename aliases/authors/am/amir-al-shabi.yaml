id: amir-al-shabi
name:
  ar: عامر الشعبي
  en: Amir al-Sha'bi
  translit: ʻĀmir al-Shaʻbī
died: about 104
prominence: 4
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - الشعبي
  full:
    - عامر بن شراحيل
  kunya:
    - أبو عمرو
ids:
  tdv: sabi
sources:
  - work: kahhala
    at: 5/54
    for:
      - name
    says:
      died: 103
  - work: hadiyya
    at: 1/435
    for:
      - name
    says:
      died: 103
  - work: taqrib
    at: "3092"
    for:
      - name
    says:
      died: after 100
  - work: tdv
    at: sabi
    for:
      - name
review:
  status: model-labelled
