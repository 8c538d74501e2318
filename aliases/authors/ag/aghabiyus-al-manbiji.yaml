id: aghabiyus-al-manbiji
name:
  ar: أغابيوس المنبجي
  en: Aghabiyus al-Manbiji
died: after 330
prominence: 2
tradition: christian
regions:
  - syria
aliases:
  full:
    - محبوب بن قسطنطين
  exonym:
    - Agapius of Hierapolis
sources:
  - work: kahhala
    at: 2/304
    for:
      - name
review:
  status: model-labelled
