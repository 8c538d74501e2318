id: taqi-al-din-al-balabakki
name:
  ar: تقي الدين البعلبكي
  en: Taqi al-Din al-Ba'labakki
died: 768
prominence: 1
aliases:
  full:
    - محمد بن محمد بن عيسى
ids:
  shamela: 1291
  openiti: 0768IbnMuhammadTaqiDinBaclabakki
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
