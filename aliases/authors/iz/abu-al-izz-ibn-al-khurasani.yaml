id: abu-al-izz-ibn-al-khurasani
name:
  ar: أبو العز ابن الخراساني
  en: Abu al-Izz Ibn al-Khurasani
born: 494
died: 576
prominence: 1
fields:
  - poet
  - grammarian
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد بن مواهب
  kunya:
    - أبو العز
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 11/304
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/98
    for:
      - name
      - died
review:
  status: model-labelled
