- id: raf-al-niqab-an-tanqih-al-shihab
  name:
    ar: رفع النقاب عن تنقيح الشهاب
    en: Raf al-Niqab an Tanqih al-Shihab
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 14313
      publisher: مكتبة الرشد
      place: الرياض
      year: 1425/2004
      volumes: 6
  relations:
    commentary-on:
      - tanqih-al-fusul
  ids:
    openiti: 0899Rajraji.RafcNiqab
  sources:
    - work: openiti
      at: 0899Rajraji.RafcNiqab
      for:
        - author
    - work: shamela
      at: "14313"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-jamila-ala-al-ayat-al-jalila
  name:
    ar: الفوائد الجميلة على الآيات الجليلة
    en: al-Fawa'id al-Jamila ala al-Ayat al-Jalila
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
    - work: kashf
      at: 2/1296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-atshan-ala-mawrid-al-zaman
  name:
    ar: تنبيه العطشان على مورد الظمآن
    en: Tanbih al-Atshan ala Mawrid al-Zam'an
  genres:
    - quranic-sciences
  prominence: 1
  ids:
    openiti: 0899Rajraji.TanbihCatshan
  sources:
    - work: openiti
      at: 0899Rajraji.TanbihCatshan
      for:
        - name
        - author
  review:
    status: model-labelled
