- id: riwayat-al-akabir
  name:
    ar: رواية الأكابر عن الأصاغر والآباء عن الأبناء
    en: Riwayat al-Akabir an al-Asaghir wa-l-Aba an al-Abna
    translit: Riwāyat al-akābir ʻan al-aṣāghir wa-al-ābāʼ ʻan al-abnāʼ
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/914
      for:
        - name
        - author
    - work: hadiyya
      at: 1/199
      for:
        - name
        - author
    - work: idah
      at: 1/585
      for:
        - name
        - author
  review:
    status: model-labelled
