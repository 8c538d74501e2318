- id: al-mukhtasar-fi-ilm-al-athar
  name:
    ar: المختصر في علم الأثر
    en: al-Mukhtasar fi Ilm al-Athar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5975
      editor: علي زوين
      publisher: مكتبة الرشد
      place: الرياض
      year: 1407
  ids:
    openiti: 0879MuhyiDinKafiyaji.MukhtasarFiCilmAthar
  sources:
    - work: openiti
      at: 0879MuhyiDinKafiyaji.MukhtasarFiCilmAthar
      for:
        - author
    - work: shamela
      at: "5975"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-aqwal-fi-hadith-innama-al-amal
  name:
    ar: خلاصة الأقوال في حديث إنما الأعمال
    en: Khulasat al-Aqwal fi Hadith Innama al-A'mal
    translit: Khulāṣat al-aqwāl fī ḥadīth innamā al-aʻmāl
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: idah
      at: 1/433
      for:
        - name
        - author
    - work: tdv
      at: kafiyeci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sayf-al-muluk-wa-al-hukkam
  name:
    ar: سيف الملوك والحكام
    en: Sayf al-Muluk wa-l-Hukkam
    translit: Sayf al-mulūk wa-al-ḥukkām
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: idah
      at: 2/36
      for:
        - name
        - author
    - work: tdv
      at: kafiyeci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wajiz-al-nizam
  name:
    ar: وجيز النظام في إظهار موارد الأحكام
    en: Wajiz al-Nizam fi Izhar Mawarid al-Ahkam
    translit: Wajīz al-niẓām fī iẓhār mawārid al-aḥkām
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/2004
      for:
        - name
        - author
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: kahhala
      at: 10/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-fi-ilm-al-tawhid
  name:
    ar: الأنوار في علم التوحيد
    en: al-Anwar fi Ilm al-Tawhid
    translit: al-Anwār fī ʻilm al-tawḥīd
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: idah
      at: 1/145
      for:
        - name
        - author
    - work: kahhala
      at: 10/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-ishkal
  name:
    ar: حل الإشكال في مباحث الأشكال
    en: Hall al-Ishkal fi Mabahith al-Ashkal
    translit: Ḥall al-ishkāl fī mabāḥith al-ashkāl
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: idah
      at: 1/416
      for:
        - name
        - author
    - work: kahhala
      at: 10/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-saada-fi-sharh-kalimatay-al-shahada
  name:
    ar: أنوار السعادة في شرح كلمتي الشهادة
    en: Anwar al-Sa'ada fi Sharh Kalimatay al-Shahada
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: kashf
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farah-wa-l-surur-fi-bayan-al-madhahib
  name:
    ar: الفرح والسرور في بيان المذاهب
    en: al-Farah wa-l-Surur fi Bayan al-Madhahib
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: kashf
      at: 2/1253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manba-al-durar-fi-ilm-al-athar
  name:
    ar: منبع الدرر في علم الأثر
    en: Manba al-Durar fi Ilm al-Athar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: kashf
      at: 2/1847
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihkam-fi-marifat-al-ayman-wa-l-ahkam
  name:
    ar: الإحكام في معرفة الأيمان والأحكام
    en: al-Ihkam fi Ma'rifat al-Ayman wa-l-Ahkam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: idah
      at: 1/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalaid-al-iqyan-fi-bahr-fadail-rajab-wa-shaban
  name:
    ar: قلائد العقيان في بحر فضائل رجب وشعبان
    en: Qala'id al-Iqyan fi Bahr Fada'il Rajab wa-Sha'ban
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: idah
      at: 2/238
      for:
        - author
      says:
        name: قلائد العقيان في بحر فضائل شهر رجب وشعبان
  review:
    status: model-labelled
