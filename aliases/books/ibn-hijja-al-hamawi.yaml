- id: khizanat-al-adab-ibn-hijja
  name:
    ar: خزانة الأدب وغاية الأرب
    en: Khizanat al-Adab wa Ghayat al-Arab
  genres:
    - rhetoric
    - literature
  prominence: 2
  aliases:
    short-title:
      - خزانة الأدب
  editions:
    - shamela: 8675
  review:
    status: model-labelled
