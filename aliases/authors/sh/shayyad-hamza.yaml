id: shayyad-hamza
name:
  ar: شياد حمزة
  en: Shayyad Hamza
  translit: Shayyād Ḥamzah
died: after 749
prominence: 2
fields:
  - poet
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Şeyyad Hamza
ids:
  tdv: seyyad-hamza
sources:
  - work: tdv
    at: seyyad-hamza
    for:
      - name
review:
  status: model-labelled
