id: ismail-ibn-khalaf-al-saraqusti
name:
  ar: إسماعيل بن خلف السرقسطي
  en: Isma'il ibn Khalaf al-Saraqusti
died: 455
prominence: 2
aliases:
  known-as:
    - ابن خلف المقرئ
  full:
    - إسماعيل بن خلف بن سعيد
  kunya:
    - أبو طاهر
  nisba:
    - السرقسطي
    - الأنصاري
ids:
  shamela: 10
  openiti: 0455IbnKhalafSaraqusti
  tdv: sarakusti-ismail-b-halef
sources:
  - work: kahhala
    at: 2/268
    for:
      - died
  - work: hadiyya
    at: 1/210
    for:
      - died
  - work: zirikli
    at: ابن خلف المقرئ
    for:
      - died
  - work: tdv
    at: sarakusti-ismail-b-halef
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
