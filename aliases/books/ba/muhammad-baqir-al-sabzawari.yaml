- id: kifayat-al-ahkam
  name:
    ar: كفاية الأحكام
    en: Kifayat al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 9/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhirat-al-maad
  name:
    ar: ذخيرة المعاد
    en: Dhakhirat al-Ma'ad
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: idah
      at: 1/542
      for:
        - name
        - author
    - work: kahhala
      at: 9/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-anwar-muhammad-baqir-al-sabzawari
  name:
    ar: روضة الأنوار لمحمد باقر السبزواري
    en: Rawdat al-Anwar li-Muhammad Baqir al-Sabzawari
  language: fa
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 9/95
      for:
        - author
      says:
        name: الروضة في آداب الملوك
    - work: hadiyya
      at: 2/297
      for:
        - author
      says:
        name: روضة في آداب الملوك
  review:
    status: model-labelled
