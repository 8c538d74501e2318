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
  ids:
    openiti: 0197WakicIbnJarrah.Zuhd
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
  ids:
    openiti: 0197WakicIbnJarrah.NuskhatWakic
  review:
    status: model-labelled
