- id: kashf-al-murad
  name:
    ar: كشف المراد في شرح تجريد الاعتقاد
    en: Kashf al-Murad
    translit: Kashf al-murād fī sharḥ Tajrīd al-iʻtiqād
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كشف المراد
  relations:
    commentary-on:
      - tajrid-al-itiqad
  ids:
    openiti: 0726CallamaHilli.KashfMurad
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bab-al-hadi-ashar
  name:
    ar: الباب الحادي عشر
    en: al-Bab al-Hadi Ashar
    translit: al-Bāb al-ḥādī ʻashar
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - A Treatise on the Principles of Shi'ite Theology
    english-gloss:
      - The Eleventh Chapter
  ids:
    openiti: 0726CallamaHilli.BabHadiCashar
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - author
    - work: fihrist
      at: work_4296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-karama
  name:
    ar: منهاج الكرامة في معرفة الإمامة
    en: Minhaj al-Karama
    translit: Minhāj al-karāmah fī maʻrifat al-imāmah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - منهاج الكرامة
    english-gloss:
      - The Miraculous Way of Knowledge of the Imamate
  ids:
    openiti: 0726CallamaHilli.MinhajKarama
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-fuqaha
  name:
    ar: تذكرة الفقهاء
    en: Tadhkirat al-Fuqaha
    translit: Tadhkirat al-fuqahāʼ
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 0726CallamaHilli.TadhkiratFuqaha
  sources:
    - work: kashf
      at: 1/390
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-al-ahkam-al-hilli
  name:
    ar: قواعد الأحكام في معرفة الحلال والحرام
    en: Qawa'id al-Ahkam fi Ma'rifat al-Halal wa-l-Haram
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/242
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: fihrist
      at: work_3016
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mabadi-al-wusul
  name:
    ar: مبادئ الوصول إلى علم الأصول
    en: Mabadi al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/423
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-wusul-ila-ilm-al-usul-li-al-hilli
  name:
    ar: نهاية الوصول إلى علم الأصول
    en: Nihayat al-Wusul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/693
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-nadid
  name:
    ar: الجوهر النضيد
    en: al-Jawhar al-Nadid
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtalaf-al-shia
  name:
    ar: مختلف الشيعة
    en: Mukhtalaf al-Shi'a
    translit: Mukhtalaf al-Shīʻah
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 0726CallamaHilli.MukhtalafShica
  sources:
    - work: idah
      at: 2/451
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-matlab
  name:
    ar: منتهى المطلب
    en: Muntaha al-Matlab
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 3/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-adhhan
  name:
    ar: إرشاد الأذهان
    en: Irshad al-Adhhan
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: fihrist
      at: work_2984
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabsirat-al-mutaallimin
  name:
    ar: تبصرة المتعلمين
    en: Tabsirat al-Muta'allimin
    translit: Tabṣirat al-mutaʻallimīn
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 0726CallamaHilli.TabsiratMutacallimin
  sources:
    - work: idah
      at: 1/222
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-ahkam-al-shariyya
  name:
    ar: تحرير الأحكام الشرعية
    en: Tahrir al-Ahkam al-Shar'iyya
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 1/231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-ihkam
  name:
    ar: نهاية الإحكام في معرفة الأحكام
    en: Nihayat al-Ihkam
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/689
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-aqwal
  name:
    ar: خلاصة الأقوال
    en: Khulasat al-Aqwal
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: kahhala
      at: 3/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-haqq-wa-kashf-al-sidq
  name:
    ar: نهج الحق وكشف الصدق
    en: Nahj al-Haqq wa-Kashf al-Sidq
  genres:
    - creed
  prominence: 2
  sources:
    - work: idah
      at: 2/693
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-yaqin
  name:
    ar: كشف اليقين في فضائل أمير المؤمنين
    en: Kashf al-Yaqin fi Fada'il Amir al-Mu'minin
    translit: Kashf al-yaqīn fī faḍāʼil Amīr al-Muʼminīn
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0726CallamaHilli.KashfYaqin
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - author
      says:
        name: كشف اليقين عن فضائل أمير المؤمنين
    - work: idah
      at: 2/370
      for:
        - name
        - author
    - work: openiti
      at: 0726CallamaHilli.KashfYaqin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahij-al-yaqin
  name:
    ar: مناهج اليقين في أصول الدين
    en: Manahij al-Yaqin fi Usul al-Din
    translit: Manāhij al-yaqīn fī uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0726CallamaHilli.ManahijYaqin
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/590
      for:
        - name
        - author
    - work: openiti
      at: 0726CallamaHilli.ManahijYaqin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-wusul
  name:
    ar: تهذيب الوصول إلى علم الأصول
    en: Tahdhib al-Wusul ila Ilm al-Usul
    translit: Tahdhīb al-wuṣūl ilá ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  ids:
    openiti: 0726CallamaHilli.TahdhibWusul
  sources:
    - work: kashf
      at: 1/516
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/342
      for:
        - name
        - author
    - work: openiti
      at: 0726CallamaHilli.TahdhibWusul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-salah
  name:
    ar: منهاج الصلاح في اختصار المصباح
    en: Minhaj al-Salah fi Ikhtisar al-Misbah
    translit: Minhāj al-ṣalāḥ fī ikhtiṣār al-Miṣbāḥ
  genres:
    - piety
  prominence: 2
  relations:
    abridgement-of:
      - misbah-al-mutahajjid
  sources:
    - work: kashf
      at: 2/1872
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/587
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alfayn-al-fariq-bayna-al-sidq-wa-al-mayn
  name:
    ar: الألفين الفارق بين الصدق والمين
    en: al-Alfayn al-Fariq bayna al-Sidq wa-l-Mayn
    translit: al-Alfayn al-fāriq bayna al-ṣidq wa-al-mayn
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - كتاب الألفين
  ids:
    openiti: 0726CallamaHilli.KitabAlfayn
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: fihrist
      at: work_3014
      for:
        - name
        - author
    - work: openiti
      at: 0726CallamaHilli.KitabAlfayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-fawaid
  name:
    ar: كشف الفوائد في شرح قواعد العقائد
    en: Kashf al-Fawa'id fi Sharh Qawa'id al-Aqa'id
    translit: Kashf al-fawāʼid fī sharḥ Qawāʻid al-ʻaqāʼid
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - qawaid-al-aqaid-li-nasir-al-din-al-tusi
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 2/364
      for:
        - name
        - author
    - work: kahhala
      at: 3/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-iman
  name:
    ar: نهج الإيمان في تفسير القرآن
    en: Nahj al-Iman fi Tafsir al-Qur'an
    translit: Nahj al-īmān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/693
      for:
        - name
        - author
    - work: kahhala
      at: 3/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-khafa-min-kitab-al-shifa
  name:
    ar: كشف الخفاء من كتاب الشفاء
    en: Kashf al-Khafa min Kitab al-Shifa
    translit: Kashf al-khafāʼ min Kitāb al-Shifāʼ
  genres:
    - philosophy
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - author
  review:
    status: model-labelled

- id: idah-al-ishtibah
  name:
    ar: إيضاح الاشتباه
    en: Idah al-Ishtibah
    translit: Īḍāḥ al-ishtibāh
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0726CallamaHilli.IdahIshtibah
  sources:
    - work: openiti
      at: 0726CallamaHilli.IdahIshtibah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-maram
  name:
    ar: نهاية المرام في علم الكلام
    en: Nihayat al-Maram fi Ilm al-Kalam
    translit: Nihāyat al-marām fī ʻilm al-kalām
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0726CallamaHilli.NihayatMaram
  sources:
    - work: openiti
      at: 0726CallamaHilli.NihayatMaram
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-sadiyya
  name:
    ar: الرسالة السعدية
    en: al-Risala al-Sa'diyya
    translit: al-Risālah al-Saʻdīyah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0726CallamaHilli.RisalaSacdiyya
  sources:
    - work: openiti
      at: 0726CallamaHilli.RisalaSacdiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-al-badia-fi-tahrir-al-dharia
  name:
    ar: النكت البديعة في تحرير الذريعة
    en: al-Nukat al-Badi'a fi Tahrir al-Dhari'a
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/303
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istiqsa-al-itibar-fi-tahrir-maani-al-akhbar
  name:
    ar: استقصاء الاعتبار في تحرير معاني الأخبار
    en: Istiqsa al-I'tibar fi Tahrir Ma'ani al-Akhbar
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/72
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asrar-al-khafiyya-fi-al-ulum-al-aqliyya
  name:
    ar: الأسرار الخفية في العلوم العقلية
    en: al-Asrar al-Khafiyya fi al-Ulum al-Aqliyya
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-malakut-fi-sharh-al-yaqut
  name:
    ar: أنوار الملكوت في شرح الياقوت
    en: Anwar al-Malakut fi Sharh al-Yaqut
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - author
      says:
        name: أنوار الملكوت في شرح فص الياقوت في الكلام
    - work: idah
      at: 1/147
      for:
        - author
      says:
        name: أنوار الملكوت في شرح فص الياقوت
  review:
    status: model-labelled

- id: idah-al-talbis-fi-kalam-al-rais
  name:
    ar: إيضاح التلبيس في كلام الرئيس
    en: Idah al-Talbis fi Kalam al-Ra'is
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-maqasid-min-hikmat-ayn-al-qawaid
  name:
    ar: إيضاح المقاصد من حكمة عين القواعد
    en: Idah al-Maqasid min Hikmat Ayn al-Qawa'id
  genres:
    - philosophy
  prominence: 1
  relations:
    commentary-on:
      - hikmat-al-ayn
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taslik-al-afham-fi-marifat-al-ahkam
  name:
    ar: تسليك الأفهام في معرفة الأحكام
    en: Taslik al-Afham fi Ma'rifat al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taslik-al-nafs-ila-hazirat-al-quds
  name:
    ar: تسليك النفس إلى حظيرة القدس
    en: Taslik al-Nafs ila Hazirat al-Quds
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/286
      for:
        - author
      says:
        name: تسليك النفس إلى حضرة القدس
  review:
    status: model-labelled

- id: hall-al-mushkilat-min-kitab-al-talwihat
  name:
    ar: حل المشكلات من كتاب التلويحات
    en: Hall al-Mushkilat min Kitab al-Talwihat
  genres:
    - philosophy
  prominence: 1
  relations:
    commentary-on:
      - al-talwihat-al-suhrawardi-al-maqtul
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/417
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-maknun-fi-ilm-al-qanun
  name:
    ar: الدر المكنون في علم القانون
    en: al-Durr al-Maknun fi Ilm al-Qanun
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/448
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-wa-l-marjan
  name:
    ar: الدر والمرجان في الأحاديث الصحاح والحسان
    en: al-Durr wa-l-Marjan fi al-Ahadith al-Sihah wa-l-Hisan
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 1/455
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-wusul-wa-idah-al-subul
  name:
    ar: غاية الوصول وإيضاح السبل
    en: Ghayat al-Wusul wa-Idah al-Subul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - author
      says:
        name: غاية الوضوح وايضاح السبل
    - work: idah
      at: 2/142
      for:
        - author
  review:
    status: model-labelled

- id: kashif-al-astar-sharh-kashf-al-asrar
  name:
    ar: كاشف الأستار شرح كشف الأسرار
    en: Kashif al-Astar Sharh Kashf al-Asrar
  genres:
    - logic
  prominence: 1
  relations:
    commentary-on:
      - kashf-al-asrar-an-ghawamid-al-afkar
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: idah
      at: 2/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubahathat-al-saniyya-wa-l-muaradat-al-nasiriyya
  name:
    ar: المباحثات السنية والمعارضات النصيرية
    en: al-Mubahathat al-Saniyya wa-l-Mu'aradat al-Nasiriyya
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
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

- id: al-muhakamat-bayna-shurrah-al-isharat-al-allama-al-hilli
  name:
    ar: المحاكمات بين شراح الإشارات للعلامة الحلي
    en: al-Muhakamat bayna Shurrah al-Isharat li-l-Allama al-Hilli
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/441
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maarij-al-fahm-fi-sharh-al-nazm
  name:
    ar: معارج الفهم في شرح النظم
    en: Ma'arij al-Fahm fi Sharh al-Nazm
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - author
    - work: idah
      at: 2/495
      for:
        - author
  review:
    status: model-labelled

- id: al-matalib-al-aliyya-fi-ilm-al-arabiyya
  name:
    ar: المطالب العلية في علم العربية
    en: al-Matalib al-Aliyya fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/496
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqasid-al-wafiya
  name:
    ar: المقاصد الوافية بفوائد القانون والكافية
    en: al-Maqasid al-Wafiya bi-Fawa'id al-Qanun wa-l-Kafiya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - author
    - work: idah
      at: 2/533
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-wusul-ila-ilmay-al-kalam-wa-l-usul
  name:
    ar: منتهى الوصول إلى علمي الكلام والأصول
    en: Muntaha al-Wusul ila Ilmay al-Kalam wa-l-Usul
  genres:
    - creed
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/574
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-mustarshidin-fi-usul-al-din
  name:
    ar: نهج المسترشدين في أصول الدين
    en: Nahj al-Mustarshidin fi Usul al-Din
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/695
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minhaj-fi-manasik-al-hajj-al-allama-al-hilli
  name:
    ar: المنهاج في مناسك الحاج للعلامة الحلي
    en: al-Minhaj fi Manasik al-Hajj li-l-Allama al-Hilli
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: idah
      at: 2/588
      for:
        - name
        - author
  review:
    status: model-labelled
