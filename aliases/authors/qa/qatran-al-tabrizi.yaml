id: qatran-al-tabrizi
name:
  ar: قطران التبريزي
  en: Qatran al-Tabrizi
  translit: Qaṭrān al-Tabrīzī
died: 5th century
prominence: 2
fields:
  - poet
regions:
  - iran
ids:
  tdv: katran-i-tebrizi
sources:
  - work: tdv
    at: katran-i-tebrizi
    for:
      - name
review:
  status: model-labelled
