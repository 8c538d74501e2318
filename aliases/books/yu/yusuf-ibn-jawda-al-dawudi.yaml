- id: athar-tarikh-al-nass-al-hadithi-fi-tawjih-al-maani
  name:
    ar: أثر تاريخ النص الحديثي في توجيه المعاني
    en: Athar Tarikh al-Nass al-Hadithi fi Tawjih al-Ma'ani
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36115
      publisher: حولية كلية أصول الدين والدعوة بالمنوفية
  review:
    status: model-labelled

- id: al-jami-al-sahih-fima-kana-ala-shart-al-shaykhayn
  name:
    ar: الجامع الصحيح فيما كان على شرط الشيخين أو أحدهما ولم يخرجاه
    en: al-Jami al-Sahih fima Kana ala Shart al-Shaykhayn
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 13280
      publisher: دار قباء
      place: القاهرة
      year: 1429/2008
      volumes: 2
  review:
    status: model-labelled

- id: al-muttafiq-wa-al-muftariq-fiman-dhukira-bi-kunyatihi
  name:
    ar: المتفق والمفترق فيمن ذكر بكنيته من الرواة في الكتب الستة
    en: al-Muttafiq wa-l-Muftariq fiman Dhukira bi-Kunyatihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 18641
      publisher: دار الأندلس
      place: شبين الكوم
  review:
    status: model-labelled

- id: sharh-al-manzuma-al-bayquniyya
  name:
    ar: شرح المنظومة البيقونية
    en: Sharh al-Manzuma al-Bayquniyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 18111
      publisher: دار الأندلس
      place: شبين الكوم
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled

- id: manhaj-al-imam-al-daraqutni-fi-naqd-al-hadith
  name:
    ar: منهج الإمام الدارقطني في نقد الحديث في كتاب العلل
    en: Manhaj al-Imam al-Daraqutni fi Naqd al-Hadith
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 13281
      publisher: دار المحدثين
      year: 1432/2011
  relations:
    study-of:
      - ilal-al-daraqutni
  review:
    status: model-labelled
