- id: silat-al-takmila-li-wafayat-al-naqala
  name:
    ar: صلة التكملة لوفيات النقلة
    en: Silat al-Takmila li-Wafayat al-Naqala
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 173
      editor: بشار عواد معروف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1428/2007
      volumes: 2
  relations:
    continuation-of:
      - al-takmila-li-wafayat-al-naqala
  ids:
    openiti: 0695IbnMuhammadHusayni.SilatTakmilaLiWafayatNaqala
  sources:
    - work: openiti
      at: 0695IbnMuhammadHusayni.SilatTakmilaLiWafayatNaqala
      for:
        - author
    - work: shamela
      at: "173"
      for:
        - name
        - author
  review:
    status: model-labelled
