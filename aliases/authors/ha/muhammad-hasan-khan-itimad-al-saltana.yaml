id: muhammad-hasan-khan-itimad-al-saltana
name:
  ar: محمد حسن خان اعتماد السلطنة
  en: Muhammad Hasan Khan I'timad al-Saltana
  translit: Muḥammad Ḥasan Khān Iʻtimād al-Salṭanah
died: 1313
prominence: 2
fields:
  - statesman
  - historian
regions:
  - iran
aliases:
  full:
    - محمد حسن بن علي
ids:
  tdv: muhammed-hasan-han
sources:
  - work: tdv
    at: muhammed-hasan-han
    for:
      - name
      - died
review:
  status: model-labelled
