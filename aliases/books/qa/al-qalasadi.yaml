- id: kashf-al-asrar-an-ilm-huruf-al-ghubar
  name:
    ar: كشف الأسرار عن علم حروف الغبار
    en: Kashf al-Asrar an Ilm Huruf al-Ghubar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-mawarith-wa-muntaha-al-uqul-al-bawahith
  name:
    ar: تقريب الموارث ومنتهى العقول البواحث
    en: Taqrib al-Mawarith wa-Muntaha al-Uqul al-Bawahith
    translit: Taqrīb al-mawārith wa-muntahá al-ʻuqūl al-bawāḥith
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 1/314
      for:
        - name
        - author
    - work: kahhala
      at: 7/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashraf-al-masalik
  name:
    ar: أشرف المسالك إلى مذهب مالك
    en: Ashraf al-Masalik ila Madhhab Malik
    translit: Ashraf al-masālik ilá madhhab Mālik
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - author
      says:
        name: أشرف المسالك إلى مذهب الامام مالك
    - work: idah
      at: 1/87
      for:
        - name
        - author
    - work: kahhala
      at: 7/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsira-fi-hisab-al-ghubar
  name:
    ar: التبصرة في حساب الغبار
    en: al-Tabsira fi Hisab al-Ghubar
    translit: al-Tabṣirah fī ḥisāb al-ghubār
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/339
      for:
        - name
        - author
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qanun-al-hisab-wa-ghunyat-dhawi-al-albab
  name:
    ar: قانون الحساب وغنية ذوي الألباب
    en: Qanun al-Hisab wa-Ghunyat Dhawi al-Albab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: kashf
      at: 2/1311
      for:
        - name
        - author
    - work: idah
      at: 2/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mubtadi-wa-ghunyat-al-muntahi
  name:
    ar: بغية المبتدي وغنية المنتهي
    en: Bughyat al-Mubtadi wa-Ghunyat al-Muntahi
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 1/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-insan-ila-ilm-al-mizan
  name:
    ar: تنبيه الإنسان إلى علم الميزان
    en: Tanbih al-Insan ila Ilm al-Mizan
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 1/324
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-jilbab-an-ilm-al-hisab
  name:
    ar: كشف الجلباب عن علم الحساب
    en: Kashf al-Jilbab an Ilm al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: kashf
      at: 2/1488
      for:
        - author
      says:
        name: كشف الجلباب في الحساب
  review:
    status: model-labelled

- id: al-nasiha-fi-al-siyasa-al-amma-wa-l-khassa
  name:
    ar: النصيحة في السياسة العامة والخاصة
    en: al-Nasiha fi al-Siyasa al-Amma wa-l-Khassa
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 2/654
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-anam-fi-sharh-mukhtasar-qawaid-al-islam
  name:
    ar: هداية الأنام في شرح مختصر قواعد الإسلام
    en: Hidayat al-Anam fi Sharh Mukhtasar Qawa'id al-Islam
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 2/719
      for:
        - name
        - author
  review:
    status: model-labelled
