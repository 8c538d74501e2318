- id: al-rawda-al-bahiyya
  name:
    ar: الروضة البهية في شرح اللمعة الدمشقية
    en: al-Rawda al-Bahiyya
    translit: al-Rawḍah al-bahīyah fī sharḥ al-Lumʻah al-Dimashqīyah
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - الروضة البهية
    popular-name:
      - شرح اللمعة
  relations:
    commentary-on:
      - al-luma-al-dimashqiyya
  ids:
    openiti: 0965ShahidThani.RawdaBahiyya
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
    - work: fihrist
      at: work_1778
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalik-al-afham
  name:
    ar: مسالك الأفهام إلى تنقيح شرائع الإسلام
    en: Masalik al-Afham
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسالك الأفهام
  relations:
    commentary-on:
      - sharai-al-islam
  sources:
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munyat-al-murid
  name:
    ar: منية المريد في أدب المفيد والمستفيد
    en: Munyat al-Murid
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - منية المريد
    english-title:
      - Desire of the Aspirant
  sources:
    - work: hadiyya
      at: 1/379
      for:
        - author
    - work: fihrist
      at: work_10463
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riaya-fi-ilm-al-diraya
  name:
    ar: الرعاية في علم الدراية
    en: al-Ri'aya fi Ilm al-Diraya
  genres:
    - hadith-sciences
  prominence: 2
  review:
    status: model-labelled

- id: musakkin-al-fuad
  name:
    ar: مسكن الفؤاد
    en: Musakkin al-Fu'ad
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 2/479
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqasid-al-aliyya
  name:
    ar: المقاصد العلية في شرح الرسالة الألفية
    en: al-Maqasid al-Aliyya
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-alfiyya-fi-fiqh-al-salat
  sources:
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-jinan-fi-sharh-irshad-al-adhhan
  name:
    ar: روض الجنان في شرح إرشاد الأذهان
    en: Rawd al-Jinan fi Sharh Irshad al-Adhhan
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqaiq-al-iman
  name:
    ar: حقائق الإيمان
    en: Haqa'iq al-Iman
    translit: Ḥaqāʼiq al-īmān
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0965ShahidThani.HaqaiqIman
  sources:
    - work: tdv
      at: sehid-i-sani
      for:
        - name
        - author
    - work: openiti
      at: 0965ShahidThani.HaqaiqIman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiyat-al-irshad-li-al-shahid-al-thani
  name:
    ar: حاشية الإرشاد للشهيد الثاني
    en: Hashiyat al-Irshad li-l-Shahid al-Thani
    translit: Ḥāshiyat al-Irshād lil-Shahīd al-Thānī
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    gloss-on:
      - irshad-al-adhhan
  ids:
    openiti: 0965ShahidThani.HashiyatIrshad
  sources:
    - work: openiti
      at: 0965ShahidThani.HashiyatIrshad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-riba
  name:
    ar: كشف الريبة
    en: Kashf al-Riba
    translit: Kashf al-rībah
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0965ShahidThani.KashfRiba
  sources:
    - work: tdv
      at: sehid-i-sani
      for:
        - name
        - author
    - work: openiti
      at: 0965ShahidThani.KashfRiba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bidaya-fi-ilm-al-diraya
  name:
    ar: البداية في علم الدراية
    en: al-Bidaya fi Ilm al-Diraya
    translit: al-Bidāyah fī ʻilm al-dirāyah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: idah
      at: 1/168
      for:
        - name
        - author
    - work: tdv
      at: sehid-i-sani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamhid-al-qawaid-al-usuliyya-wa-al-arabiyya
  name:
    ar: تمهيد القواعد الأصولية والعربية
    en: Tamhid al-Qawa'id al-Usuliyya wa-l-Arabiyya
    translit: Tamhīd al-qawāʻid al-uṣūlīyah wa-al-ʻArabīyah
  genres:
    - usul-al-fiqh
    - legal-maxims
  prominence: 2
  ids:
    openiti: 0965ShahidThani.TamhidQawacid
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: idah
      at: 1/322
      for:
        - name
        - author
    - work: kahhala
      at: 4/193
      for:
        - author
    - work: openiti
      at: 0965ShahidThani.TamhidQawacid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-al-qawaid
  name:
    ar: فوائد القواعد
    en: Fawa'id al-Qawa'id
    translit: Fawāʼid al-Qawāʻid
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    gloss-on:
      - qawaid-al-ahkam-al-hilli
  ids:
    openiti: 0965ShahidThani.FawaidQawacid
  sources:
    - work: openiti
      at: 0965ShahidThani.FawaidQawacid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbihat-al-aliyya
  name:
    ar: التنبيهات العلية على وظائف الصلاة القلبية
    en: al-Tanbihat al-Aliyya ala Waza'if al-Salat al-Qalbiyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: fihrist
      at: work_1959
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtisad-wa-l-irshad-ila-tariq-al-ijtihad
  name:
    ar: الاقتصاد والإرشاد إلى طريق الاجتهاد
    en: al-Iqtisad wa-l-Irshad ila Tariq al-Ijtihad
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: idah
      at: 1/111
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-qasidin
  name:
    ar: غنية القاصدين في معرفة اصطلاحات المحدثين
    en: Ghunyat al-Qasidin fi Ma'rifat Istilahat al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: idah
      at: 2/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manar-al-qasidin-fi-asrar-maalim-al-din
  name:
    ar: منار القاصدين في أسرار معالم الدين
    en: Manar al-Qasidin fi Asrar Ma'alim al-Din
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/379
      for:
        - name
        - author
    - work: idah
      at: 2/555
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nataij-al-afkar-fi-hukm-al-muqimin-fi-al-asfar
  name:
    ar: نتائج الأفكار في حكم المقيمين في الأسفار
    en: Nata'ij al-Afkar fi Hukm al-Muqimin fi al-Asfar
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/379
      for:
        - name
        - author
    - work: idah
      at: 2/620
      for:
        - name
        - author
  review:
    status: model-labelled
