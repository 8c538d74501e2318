- id: al-ifada-wa-al-itibar
  name:
    ar: الإفادة والاعتبار
    en: al-Ifada wa-l-I'tibar
  genres:
    - geography
    - history
  prominence: 2
  aliases:
    full-title:
      - الإفادة والاعتبار في الأمور المشاهدة والحوادث المعاينة بأرض مصر
    english-title:
      - A Physician on the Nile
      - The Eastern Key
  editions:
    - shamela: 37031
      publisher: مطبعة وادي النيل
      year: 1286
      volumes: 1
  sources:
    - work: shamela
      at: "37031"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir
  name:
    ar: الجامع الكبير في المنطق والطبيعي والإلهي
    en: al-Jami al-Kabir fi al-Mantiq wa-l-Tabi'i wa-l-Ilahi
    translit: al-Jāmiʻ al-kabīr fī al-manṭiq wa-al-ṭabīʻī wa-al-ilāhī
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/571
      for:
        - name
        - author
    - work: hadiyya
      at: 1/615
      for:
        - name
        - author
    - work: kahhala
      at: 6/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujarrad-fi-gharib-al-hadith
  name:
    ar: المجرد في غريب الحديث
    en: al-Mujarrad fi Gharib al-Hadith
    translit: al-Mujarrad fī gharīb al-ḥadīth
  genres:
    - dictionaries
  prominence: 2
  ids:
    openiti: 0629CabdLatifBaghdadi.Mujarrad
  sources:
    - work: kashf
      at: 2/1593
      for:
        - name
        - author
    - work: hadiyya
      at: 1/615
      for:
        - author
      says:
        name: المجرد من غريب الحديث
    - work: kahhala
      at: 6/15
      for:
        - name
        - author
    - work: openiti
      at: 0629CabdLatifBaghdadi.Mujarrad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-fusul-abuqrat-li-abd-al-latif-al-baghdadi
  name:
    ar: شرح فصول أبقراط لعبد اللطيف البغدادي
    en: Sharh Fusul Abuqrat li-Abd al-Latif al-Baghdadi
    translit: Sharḥ Fuṣūl Abuqrāṭ li-ʻAbd al-Laṭīf al-Baghdādī
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - fusul-abuqrat
  ids:
    openiti: 0629CabdLatifBaghdadi.SharhFusulAbuqrat
  sources:
    - work: hadiyya
      at: 1/615
      for:
        - author
    - work: fihrist
      at: work_20538
      for:
        - name
        - author
    - work: openiti
      at: 0629CabdLatifBaghdadi.SharhFusulAbuqrat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-bada-al-tabia-li-abd-al-latif-al-baghdadi
  name:
    ar: ما بعد الطبيعة لعبد اللطيف البغدادي
    en: Ma Ba'da al-Tabi'a li-Abd al-Latif al-Baghdadi
    translit: Mā baʻda al-ṭabīʻah li-ʻAbd al-Laṭīf al-Baghdādī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0629CabdLatifBaghdadi.MaBacdTabica
  sources:
    - work: openiti
      at: 0629CabdLatifBaghdadi.MaBacdTabica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-zulama
  name:
    ar: كشف الظلامة عن قدامة
    en: Kashf al-Zulama an Qudama
    translit: Kashf al-ẓulāmah ʻan Qudāmah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1491
      for:
        - name
        - author
    - work: hadiyya
      at: 1/615
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wadiha-fi-irab-al-fatiha
  name:
    ar: الواضحة في إعراب الفاتحة
    en: al-Wadiha fi I'rab al-Fatiha
    translit: al-Wāḍiḥah fī iʻrāb al-Fātiḥah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1996
      for:
        - name
        - author
    - work: hadiyya
      at: 1/616
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qabsat-al-ajlan-fi-al-nahw
  name:
    ar: قبسة العجلان في النحو
    en: Qabsat al-Ajlan fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/615
      for:
        - name
        - author
    - work: kashf
      at: 2/1315
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawanin-al-balagha
  name:
    ar: قوانين البلاغة
    en: Qawanin al-Balagha
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/615
      for:
        - name
        - author
    - work: kashf
      at: 2/1361
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikma-al-alaiyya
  name:
    ar: الحكمة العلائية
    en: al-Hikma al-Ala'iyya
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/615
      for:
        - name
        - author
    - work: kashf
      at: 1/685
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-bayna-ibn-barri-wa-ibn-al-khashshab
  name:
    ar: الإنصاف بين ابن بري وابن الخشاب
    en: al-Insaf bayna Ibn Barri wa-Ibn al-Khashshab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/174
      for:
        - author
  review:
    status: model-labelled
