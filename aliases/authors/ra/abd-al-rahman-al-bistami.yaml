id: abd-al-rahman-al-bistami
name:
  ar: عبد الرحمن البسطامي
  en: Abd al-Rahman al-Bistami
  translit: ʻAbd al-Raḥmān al-Bisṭāmī
died: 858
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عبد الرحمن بن محمد بن علي
  nisba:
    - الأنطاكي
ids:
  tdv: bistami-abdurrahman-b-muhammed
sources:
  - work: kahhala
    at: 5/184
    for:
      - name
      - died
  - work: hadiyya
    at: 1/531
    for:
      - name
      - died
  - work: tdv
    at: bistami-abdurrahman-b-muhammed
    for:
      - name
      - died
  - work: fihrist
    at: person_90054160
    for:
      - name
review:
  status: model-labelled
