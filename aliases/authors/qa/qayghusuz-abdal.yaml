id: qayghusuz-abdal
name:
  ar: قايغوسز أبدال
  en: Qayghusuz Abdal
  translit: Qāyghūsuz Abdāl
died: 9th century
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Kaygusuz Abdal
ids:
  tdv: kaygusuz-abdal
sources:
  - work: tdv
    at: kaygusuz-abdal
    for:
      - name
review:
  status: model-labelled
