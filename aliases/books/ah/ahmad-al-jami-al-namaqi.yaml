- id: bihar-al-haqiqa
  name:
    ar: بحار الحقيقة
    en: Bihar al-Haqiqa
    translit: Biḥār al-ḥaqīqah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/220
      for:
        - name
        - author
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: kahhala
      at: 1/198
      for:
        - name
        - author
    - work: tdv
      at: cami-ahmed-i-nameki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-najat-li-al-namaqi
  name:
    ar: مفتاح النجاة للنامقي
    en: Miftah al-Najat li-l-Namaqi
    translit: Miftāḥ al-najāh lil-Nāmaqī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1771
      for:
        - name
        - author
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: kahhala
      at: 1/198
      for:
        - name
        - author
    - work: tdv
      at: cami-ahmed-i-nameki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-mudhnibin-wa-jannat-al-mushtaqin
  name:
    ar: روضة المذنبين وجنة المشتاقين
    en: Rawdat al-Mudhnibin wa-Jannat al-Mushtaqin
    translit: Rawḍat al-mudhnibīn wa-jannat al-mushtāqīn
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: idah
      at: 1/596
      for:
        - name
        - author
    - work: kahhala
      at: 1/198
      for:
        - name
        - author
    - work: tdv
      at: cami-ahmed-i-nameki
      for:
        - name
        - author
  review:
    status: model-labelled
