id: abd-al-rahman-al-khuzai-al-naysaburi
name:
  ar: عبد الرحمن الخزاعي النيسابوري
  en: Abd al-Rahman al-Khuza'i al-Naysaburi
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - عبد الرحمن بن أحمد بن الحسين
  nisba:
    - الخزاعي
    - النيسابوري
sources:
  - work: kahhala
    at: 5/117
    for:
      - name
    says:
      died: 510
  - work: hadiyya
    at: 1/518
    for:
      - name
    says:
      died: about 510
review:
  status: model-labelled
