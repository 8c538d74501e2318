id: muhammad-mumin-al-jazairi
name:
  ar: محمد مؤمن الجزائري
  en: Muhammad Mu'min al-Jaza'iri
  translit: Muḥammad Muʼmin al-Jazāʼirī
died: about 1118
prominence: 1
tradition: twelver
fields:
  - litterateur
aliases:
  full:
    - محمد مؤمن بن محمد قاسم
  nisba:
    - الشيرازي
sources:
  - work: kahhala
    at: 12/69
    for:
      - name
    says:
      died: 1118
  - work: hadiyya
    at: 2/310
    for:
      - name
      - died
review:
  status: model-labelled
