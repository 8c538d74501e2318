name: Correct a record · تصحيح سجل
description: A name, date, edition or relation is wrong or missing · خطأ أو نقص في اسم أو تاريخ أو طبعة
title: "Correction: "
body:
  - type: input
    id: record
    attributes:
      label: Author, book or genre · المؤلف أو الكتاب أو الفن
      description: Its name or id · الاسم أو المعرّف
    validations:
      required: true
  - type: textarea
    id: change
    attributes:
      label: What should change? · ما الذي ينبغي تغييره؟
      description: In Arabic or English · بالعربية أو بالإنجليزية
    validations:
      required: true
  - type: input
    id: source
    attributes:
      label: Source · المصدر
      description: Work, edition and page · الكتاب والطبعة والصفحة
    validations:
      required: true
  - type: input
    id: seen
    attributes:
      label: The page and version that you saw · الصفحة والإصدار اللذان اطّلعت عليهما
      description: The site fills this in · يملأ الموقع هذا الحقل
