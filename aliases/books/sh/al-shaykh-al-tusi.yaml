- id: tahdhib-al-ahkam
  name:
    ar: تهذيب الأحكام
    en: Tahdhib al-Ahkam
    translit: Tahdhīb al-aḥkām
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  primary_hadith: true
  aliases:
    english-gloss:
      - The Refinement of the Laws
      - The Rectification of the Statutes
  editions:
    - editor: حسن الموسوي الخرسان
      publisher: دار الكتب الإسلامية
      place: طهران
      volumes: 10
  relations:
    commentary-on:
      - al-muqnia-al-mufid
  ids:
    openiti: 0460ShaykhTusi.TahdhibAhkam
  sources:
    - work: idah
      at: 1/341
      for:
        - name
        - author
    - work: kahhala
      at: 9/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istibsar-al-tusi
  name:
    ar: الاستبصار فيما اختلف من الأخبار
    en: al-Istibsar
    translit: al-Istibṣār fīmā ikhtalafa min al-akhbār
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - الاستبصار
    english-gloss:
      - Reflection upon the Disputed Traditions
  ids:
    openiti: 0460ShaykhTusi.Istibsar
  sources:
    - work: idah
      at: 2/266
      for:
        - author
    - work: hadiyya
      at: 2/72
      for:
        - author
    - work: kahhala
      at: 9/202
      for:
        - name
        - author
    - work: fihrist
      at: work_754
      for:
        - author
  review:
    status: model-labelled

- id: al-tibyan-al-tusi
  name:
    ar: التبيان في تفسير القرآن
    en: al-Tibyan fi Tafsir al-Qur'an
    translit: al-Tibyān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير الطوسي
      - تفسير التبيان
  ids:
    openiti: 0460ShaykhTusi.Tibyan
  sources:
    - work: idah
      at: 1/223
      for:
        - name
        - author
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
    - work: kahhala
      at: 9/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabsut-al-tusi
  name:
    ar: المبسوط في فقه الإمامية
    en: al-Mabsut fi Fiqh al-Imamiyya
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/424
      for:
        - author
  review:
    status: model-labelled

- id: al-nihaya-al-tusi
  name:
    ar: النهاية في مجرد الفقه والفتاوى
    en: al-Nihaya fi Mujarrad al-Fiqh wa-l-Fatawa
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    english-title:
      - A Concise Description of Islamic Law and Legal Opinions
  sources:
    - work: kahhala
      at: 9/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghayba-al-tusi
  name:
    ar: كتاب الغيبة
    en: Kitab al-Ghayba
  genres:
    - creed
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Occultation
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rijal-al-kashshi
  name:
    ar: اختيار معرفة الرجال
    en: Ikhtiyar Ma'rifat al-Rijal
    translit: Ikhtiyār maʻrifat al-rijāl
  genres:
    - biography
  prominence: 3
  aliases:
    popular-name:
      - رجال الكشي
  ids:
    openiti: 0460ShaykhTusi.IkhtiyarMacrifatRijal
  note: Al-Tusi's abridgement, the only form in which al-Kashshi's book survives.
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - author
  review:
    status: model-labelled

- id: misbah-al-mutahajjid
  name:
    ar: مصباح المتهجد
    en: Misbah al-Mutahajjid
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khilaf-li-al-tusi
  name:
    ar: الخلاف
    en: al-Khilaf
    translit: al-Khilāf
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الخلاف للطوسي
  ids:
    openiti: 0460ShaykhTusi.Khilaf
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jumal-wa-al-uqud
  name:
    ar: الجمل والعقود
    en: al-Jumal wa-l-Uqud
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/286
      for:
        - name
        - author
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uddat-al-usul
  name:
    ar: عدة الأصول
    en: Uddat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
    - work: kahhala
      at: 9/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fihrist-al-tusi
  name:
    ar: فهرست الطوسي
    en: Fihrist al-Tusi
  genres:
    - bibliography
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - author
  review:
    status: model-labelled

- id: rijal-al-tusi
  name:
    ar: رجال الطوسي
    en: Rijal al-Tusi
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: amali-al-tusi
  name:
    ar: أمالي الطوسي
    en: Amali al-Tusi
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - الأمالي
  review:
    status: model-labelled

- id: al-iqtisad-li-al-shaykh-al-tusi
  name:
    ar: الاقتصاد للشيخ الطوسي
    en: al-Iqtisad li-l-Shaykh al-Tusi
    translit: al-Iqtiṣād lil-Shaykh al-Ṭūsī
  genres:
    - creed
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0460ShaykhTusi.Iqtisad
  sources:
    - work: openiti
      at: 0460ShaykhTusi.Iqtisad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-al-faraid-al-shaykh-al-tusi
  name:
    ar: الإيجاز في الفرائض للشيخ الطوسي
    en: al-Ijaz fi al-Fara'id li-l-Shaykh al-Tusi
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
    - work: idah
      at: 2/276
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-yuallal-wa-ma-la-yuallal
  name:
    ar: ما يعلل وما لا يعلل
    en: Ma Yu'allal wa-Ma La Yu'allal
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
    - work: idah
      at: 2/421
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-al-shaykh-al-tusi
  name:
    ar: مناسك الحج للشيخ الطوسي
    en: Manasik al-Hajj li-l-Shaykh al-Tusi
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/72
      for:
        - name
        - author
  review:
    status: model-labelled
