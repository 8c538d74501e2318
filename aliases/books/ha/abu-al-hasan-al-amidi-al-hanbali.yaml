- id: umdat-al-hadir-wa-kifayat-al-musafir
  name:
    ar: عمدة الحاضر وكفاية المسافر
    en: Umdat al-Hadir wa-Kifayat al-Musafir
    translit: ʻUmdat al-ḥāḍir wa-kifāyat al-musāfir
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1166
      for:
        - name
        - author
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
    - work: kahhala
      at: 7/208
      for:
        - name
        - author
  review:
    status: model-labelled
