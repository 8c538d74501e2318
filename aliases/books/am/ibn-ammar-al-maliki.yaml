- id: miftah-al-saidiyya
  name:
    ar: مفتاح السعيدية في شرح الألفية الحديثية
    en: Miftah al-Sa'idiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96878
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      place: صنعاء
      year: 1432/2011
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0844ShamsDinMisri.MiftahSacidiyya
  sources:
    - work: openiti
      at: 0844ShamsDinMisri.MiftahSacidiyya
      for:
        - author
    - work: shamela
      at: "96878"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ilham-fi-sharh-umdat-al-ahkam
  name:
    ar: غاية الإلهام في شرح عمدة الأحكام
    en: Ghayat al-Ilham fi Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: kahhala
      at: 11/74
      for:
        - name
        - author
    - work: hadiyya
      at: 2/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihkam-fi-sharh-gharib-umdat-al-ahkam
  name:
    ar: الإحكام في شرح غريب عمدة الأحكام
    en: al-Ihkam fi Sharh Gharib Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: hadiyya
      at: 2/194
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

- id: jallab-al-mawaid-fi-sharh-tashil-al-fawaid
  name:
    ar: جلاب الموائد في شرح تسهيل الفوائد
    en: Jallab al-Mawa'id fi Sharh Tashil al-Fawa'id
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - tashil-al-fawaid
  sources:
    - work: hadiyya
      at: 2/194
      for:
        - name
        - author
    - work: idah
      at: 1/364
      for:
        - author
  review:
    status: model-labelled

- id: zawal-al-mani-fi-sharh-jam-al-jawami
  name:
    ar: زوال المانع في شرح جمع الجوامع
    en: Zawal al-Mani fi Sharh Jam al-Jawami
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  sources:
    - work: hadiyya
      at: 2/194
      for:
        - author
      says:
        name: زوال المانع عن شرح جمع الجوامع للسبكي
    - work: idah
      at: 1/614
      for:
        - name
        - author
  review:
    status: model-labelled
