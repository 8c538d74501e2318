id: tirad-ibn-ali-al-sulami
name:
  ar: طراد بن علي السلمي
  en: Tirad ibn Ali al-Sulami
died: 524
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - طراد بن علي بن عبد العزيز
  nisba:
    - السلمي
    - الدمشقي
sources:
  - work: kahhala
    at: 5/40
    for:
      - name
      - died
review:
  status: model-labelled
