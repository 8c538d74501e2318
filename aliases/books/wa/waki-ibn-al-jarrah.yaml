- id: al-zuhd-waki
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 21545
      editor: عبد الرحمن عبد الجبار الفريوائي
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1404/1984
  ids:
    openiti: 0197WakicIbnJarrah.Zuhd
  sources:
    - work: shamela
      at: "21545"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuskhat-waki-an-al-amash
  name:
    ar: نسخة وكيع عن الأعمش
    en: Nuskhat Waki an al-A'mash
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 23118
      editor: عبد الرحمن عبد الجبار الفريوائي
      publisher: الدار السلفية
      place: الكويت
      year: 1406
  ids:
    openiti: 0197WakicIbnJarrah.NuskhatWakic
  sources:
    - work: openiti
      at: 0197WakicIbnJarrah.NuskhatWakic
      for:
        - author
    - work: shamela
      at: "23118"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-waki
  name:
    ar: تفسير وكيع
    en: Tafsir Waki
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 13/166
      for:
        - author
      says:
        name: تفسير القرآن
    - work: hadiyya
      at: 2/500
      for:
        - author
      says:
        name: تفسير القرآن
  review:
    status: model-labelled
