- id: al-gharamiyya
  name:
    ar: الغرامية في مصطلح الحديث
    en: al-Gharamiyya
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الغرامية
    popular-name:
      - غرامي صحيح
  editions:
    - shamela: 36127
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1424/2003
  ids:
    openiti: 0699ShihabDinIshbiliLakhmi.Gharamiyya
  sources:
    - work: openiti
      at: 0699ShihabDinIshbiliLakhmi.Gharamiyya
      for:
        - author
    - work: shamela
      at: "36127"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-khilafiyyat
  name:
    ar: مختصر الخلافيات للبيهقي
    en: Mukhtasar al-Khilafiyyat
  role: abridger
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6227
      editor: ذياب عبد الكريم ذياب عقل
      publisher: مكتبة الرشد
      place: الرياض
      year: 1417/1997
      volumes: 5
  relations:
    abridgement-of:
      - al-khilafiyyat-al-bayhaqi
  ids:
    openiti: 0699ShihabDinIshbiliLakhmi.MukhtasarKhilafiyyat
  sources:
    - work: openiti
      at: 0699ShihabDinIshbiliLakhmi.MukhtasarKhilafiyyat
      for:
        - author
    - work: shamela
      at: "6227"
      for:
        - name
        - author
  review:
    status: model-labelled
