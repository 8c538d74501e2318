id: muhammad-ibn-mubarak-shah-al-bukhari
name:
  ar: محمد بن مبارك شاه البخاري
  en: Muhammad ibn Mubarak Shah al-Bukhari
  translit: Muḥammad ibn Mubārak Shāh al-Bukhārī
died: 8th century
prominence: 2
fields:
  - logician
  - philosopher
aliases:
  known-as:
    - ميرك البخاري
  full:
    - محمد بن مبارك شاه
  laqab:
    - شمس الدين
ids:
  tdv: muhammed-b-mubareksah
sources:
  - work: tdv
    at: muhammed-b-mubareksah
    for:
      - name
review:
  status: model-labelled
