- id: tadwin-al-sunna-al-nabawiyya
  name:
    ar: تدوين السنة النبوية نشأته وتطوره من القرن الأول إلى نهاية القرن التاسع الهجري
    en: Tadwin al-Sunna al-Nabawiyya
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - تدوين السنة النبوية
  editions:
    - shamela: 11091
      publisher: دار الهجرة
      place: الرياض
      year: 1417/1996
  review:
    status: model-labelled

- id: safahat-mushriqa-min-hayat-al-salaf
  name:
    ar: صفحات مشرقة من حياة السلف سفيان الثوري
    en: Safahat Mushriqa min Hayat al-Salaf
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11272
      publisher: دار الخضيري
      place: المدينة المنورة
  review:
    status: model-labelled

- id: ilm-al-rijal-nashatuhu-wa-tatawwuruhu
  name:
    ar: علم الرجال نشأته وتطوره من القرن الأول إلى نهاية القرن التاسع
    en: Ilm al-Rijal Nash'atuhu wa-Tatawwuruhu
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11297
      publisher: دار الهجرة
      place: الرياض
      year: 1417/1996
  review:
    status: model-labelled

- id: ma-lahu-hukm-al-raf
  name:
    ar: ما له حكم الرفع من أقوال الصحابة وأفعالهم
    en: Ma Lahu Hukm al-Raf
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11367
      publisher: دار الخضيري
      place: المدينة المنورة
      year: 1418
  review:
    status: model-labelled

- id: min-alam-ahl-al-sunna-wa-al-jamaa
  name:
    ar: من أعلام أهل السنة والجماعة عبد الله بن المبارك
    en: Min A'lam Ahl al-Sunna wa-l-Jama'a
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12067
      publisher: مكتبة الصديق
      place: الطائف
      year: 1411
  review:
    status: model-labelled

- id: min-hady-al-salaf-fi-talab-al-ilm
  name:
    ar: من هدي السلف في طلب العلم
    en: Min Hady al-Salaf fi Talab al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12088
      publisher: دار طيبة
      place: الرياض
      year: 1421/2001
  review:
    status: model-labelled

- id: mawqif-ashab-al-ahwa-wa-al-firaq
  name:
    ar: موقف أصحاب الأهواء والفرق من السنة النبوية ورواتها جذورهم ووسائلهم وأهدافهم قديما وحديثا
    en: Mawqif Ashab al-Ahwa wa-l-Firaq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12105
      publisher: مكتبة الصديق
      year: 1411
  review:
    status: model-labelled
