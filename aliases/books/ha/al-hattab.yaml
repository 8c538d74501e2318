- id: mawahib-al-jalil
  name:
    ar: مواهب الجليل في شرح مختصر خليل
    en: Mawahib al-Jalil
    translit: Mawāhib al-Jalīl fī sharḥ Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - مواهب الجليل
  editions:
    - shamela: 569
      publisher: دار الفكر
      year: 1412/1992
      volumes: 6
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0954HattabRucayniMaghribi.MawahibJalil
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - author
    - work: kahhala
      at: 11/230
      for:
        - name
        - author
    - work: zirikli
      at: الحطاب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutammimat-al-ajurrumiyya
  name:
    ar: متممة الآجرومية
    en: Mutammimat al-Ajurrumiyya
    translit: Mutammimat al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المتممة
  editions:
    - shamela: 4234
  relations:
    continuation-of:
      - al-ajurrumiyya
  ids:
    openiti: 0954HattabRucayniMaghribi.MutammimatAjrumiyya
  sources:
    - work: idah
      at: 2/426
      for:
        - name
        - author
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: kahhala
      at: 11/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-kalam-fi-masail-al-iltizam
  name:
    ar: تحرير الكلام في مسائل الالتزام
    en: Tahrir al-Kalam fi Masa'il al-Iltizam
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14552
      editor: عبد السلام محمد الشريف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1404/1984
  ids:
    openiti: 0954HattabRucayniMaghribi.TahrirKalam
  sources:
    - work: idah
      at: 1/233
      for:
        - name
        - author
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: zirikli
      at: الحطاب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafrij-al-qulub
  name:
    ar: تفريج القلوب بالخصال المكفرة لما تقدم وما تأخر من الذنوب
    en: Tafrij al-Qulub bi-l-Khisal al-Mukaffira li-ma Taqaddama wa-ma Ta'akhkhara min al-Dhunub
    translit: Tafrīj al-qulūb bi-al-khiṣāl al-mukaffirah li-mā taqaddama wa-mā taʼakhkhara min al-dhunūb
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - تفريح القلوب بالخصال المكفرة لما تقدم وما تأخر من الذنوب
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - author
      says:
        name: تفريح القلوب المكفرة لما تقدم وما تأخر من الذنوب
    - work: idah
      at: 1/301
      for:
        - name
        - author
    - work: kahhala
      at: 11/230
      for:
        - name
        - author
    - work: zirikli
      at: الحطاب
      for:
        - name
        - author
    - work: tdv
      at: hattab
      for:
        - name
        - author
    - work: fihrist
      at: work_6417
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-bi-sharh-al-waraqat
  name:
    ar: قرة العين بشرح ورقات إمام الحرمين
    en: Qurrat al-Ayn bi-Sharh Waraqat Imam al-Haramayn
    translit: Qurrat al-ʻayn bi-sharḥ Waraqāt Imām al-Ḥaramayn
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-waraqat
  ids:
    openiti: 0954HattabRucayniMaghribi.QurratCayn
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - author
    - work: idah
      at: 2/223
      for:
        - author
    - work: kahhala
      at: 11/230
      for:
        - author
    - work: zirikli
      at: الحطاب
      for:
        - name
        - author
    - work: tdv
      at: hattab
      for:
        - name
        - author
    - work: fihrist
      at: work_1919
      for:
        - name
        - author
    - work: openiti
      at: 0954HattabRucayniMaghribi.QurratCayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-salik-al-muhtaj
  name:
    ar: هداية السالك المحتاج لبيان فعل المعتمر والحاج
    en: Hidayat al-Salik al-Muhtaj li-Bayan Fi'l al-Mu'tamir wa-l-Hajj
    translit: Hidāyat al-sālik al-muḥtāj li-bayān fiʻl al-muʻtamir wa-al-ḥājj
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: idah
      at: 2/720
      for:
        - name
        - author
    - work: zirikli
      at: الحطاب
      for:
        - name
        - author
    - work: tdv
      at: hattab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-maqala
  name:
    ar: تحرير المقالة في شرح نظائر الرسالة
    en: Tahrir al-Maqala fi Sharh Naza'ir al-Risala
    translit: Taḥrīr al-maqālah fī sharḥ Naẓāʼir al-Risālah
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - author
      says:
        name: تحرير المقالة في شرح الرسالة لابن غازي
    - work: idah
      at: 1/234
      for:
        - author
      says:
        name: تحرير المقالة شرح رجز ابن غازي في نظائر الرسالة
    - work: kahhala
      at: 11/230
      for:
        - author
      says:
        name: تحرير المقالة في شرح رجز ابن غازي في نظائر الرسالة
  review:
    status: model-labelled

- id: al-bishara-al-haniyya
  name:
    ar: البشارة الهنية بأن الطاعون لا يدخل مكة والمدينة
    en: al-Bishara al-Haniyya bi-Anna al-Ta'un La Yadkhul Makka wa-l-Madina
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: idah
      at: 1/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-rawin-fi-ahkam-al-tawain
  name:
    ar: عمدة الراوين في أحكام الطواعين
    en: Umdat al-Rawin fi Ahkam al-Tawa'in
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: idah
      at: 2/121
      for:
        - name
        - author
  review:
    status: model-labelled
