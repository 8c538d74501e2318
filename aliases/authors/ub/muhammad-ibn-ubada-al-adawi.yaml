id: muhammad-ibn-ubada-al-adawi
name:
  ar: محمد بن عبادة العدوي
  en: Muhammad ibn Ubada al-Adawi
  translit: Muḥammad ibn ʻUbādah al-ʻAdawī
died: 1193
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - محمد بن عبادة بن بري
sources:
  - work: kahhala
    at: 10/118
    for:
      - name
      - died
  - work: hadiyya
    at: 2/341
    for:
      - name
      - died
review:
  status: model-labelled
