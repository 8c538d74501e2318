- id: takhrij-al-ahadith-al-marfua-al-musnada-fi-kitab-al-tarikh-al-kabir
  name:
    ar: تخريج الأحاديث المرفوعة المسندة في كتاب التاريخ الكبير
    en: Takhrij al-Ahadith al-Marfu'a al-Musnada fi Kitab al-Tarikh al-Kabir
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 8223
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/1999
      volumes: 3
  relations:
    study-of:
      - al-tarikh-al-kabir-al-bukhari
  review:
    status: model-labelled

- id: riwayat-wa-nusakh-al-jami-al-sahih
  name:
    ar: روايات ونسخ الجامع الصحيح
    en: Riwayat wa-Nusakh al-Jami al-Sahih
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9843
      publisher: دار إمام الدعوة
      place: الرياض
      year: 1426
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled
