- id: muin-al-nabih
  name:
    ar: معين النبيه على معرفة التنبيه
    en: Mu'in al-Nabih ala Ma'rifat al-Tanbih
    translit: Muʻīn al-nabīh ʻalá maʻrifat al-Tanbīh
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - author
      says:
        name: معين النبيه إلى معرفة التنبيه
    - work: kahhala
      at: 9/23
      for:
        - name
        - author
    - work: tdv
      at: acluni-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talwih-ila-marifat-al-jami-al-sahih
  name:
    ar: التلويح إلى معرفة الجامع الصحيح
    en: al-Talwih ila Ma'rifat al-Jami al-Sahih
    translit: al-Talwīḥ ilá maʻrifat al-Jāmiʻ al-ṣaḥīḥ
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 2/186
      for:
        - name
        - author
    - work: idah
      at: 1/320
      for:
        - name
        - author
    - work: tdv
      at: acluni-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
