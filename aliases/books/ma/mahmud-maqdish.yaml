- id: nuzhat-al-anzar
  name:
    ar: نزهة الأنظار في عجائب التواريخ والأخبار
    en: Nuzhat al-Anzar
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 17048
      editor: علي الزواري ومحمد محفوظ
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1988 CE
      volumes: 2
  ids:
    openiti: 1228MahmudMaqdishSafaqsi.NuzhatAnzar
  sources:
    - work: kahhala
      at: 12/167
      for:
        - name
        - author
  review:
    status: model-labelled
