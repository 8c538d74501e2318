- id: umdat-al-mufid-wa-tadhkirat-al-mustafid
  name:
    ar: عمدة المفيد وتذكرة المستفيد
    en: Umdat al-Mufid wa-Tadhkirat al-Mustafid
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - rawdat-al-talibin
  sources:
    - work: hadiyya
      at: 1/121
      for:
        - name
        - author
    - work: idah
      at: 2/124
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rabih-fi-ilm-al-faraid
  name:
    ar: الرابح في علم الفرائض
    en: al-Rabih fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 2/76
      for:
        - name
        - author
  review:
    status: model-labelled
