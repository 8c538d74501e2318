- id: al-uns-fi-al-tanbih
  name:
    ar: الأنس في التنبيه على عيوب النفس
    en: al-Uns fi al-Tanbih ala Uyub al-Nafs
    translit: al-Uns fī al-tanbīh ʻalá ʻuyūb al-nafs
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/245
      for:
        - author
      says:
        name: كتاب الانس في التنبيه عن عيوب النفس
    - work: idah
      at: 2/274
      for:
        - name
        - author
    - work: kahhala
      at: 11/6
      for:
        - name
        - author
    - work: tdv
      at: harrubi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-murid-wa-hilyat-al-abid
  name:
    ar: كفاية المريد وحلية العبيد
    en: Kifayat al-Murid wa-Hilyat al-Abid
    translit: Kifāyat al-murīd wa-ḥilyat al-ʻabīd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/245
      for:
        - name
        - author
    - work: idah
      at: 2/374
      for:
        - name
        - author
    - work: tdv
      at: harrubi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muzil-al-labs-an-adab-wa-asrar-al-qawaid-al-khams
  name:
    ar: مزيل اللبس عن آداب وأسرار القواعد الخمس
    en: Muzil al-Labs an Adab wa-Asrar al-Qawa'id al-Khams
  genres:
    - sufism
  prominence: 1
  sources:
    - work: idah
      at: 2/471
      for:
        - name
        - author
    - work: tdv
      at: harrubi
      for:
        - name
        - author
  review:
    status: model-labelled
