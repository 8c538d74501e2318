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
        - name
        - author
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
